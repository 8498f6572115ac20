DELETE FROM files WHERE NOT EXISTS (SELECT * FROM files WHERE kind = 'full');
DELETE FROM file_rows WHERE day NOT IN (SELECT day FROM files);
