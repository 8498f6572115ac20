SELECT item, price AS charged
FROM tills;
