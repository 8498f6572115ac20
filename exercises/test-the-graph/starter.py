from load_sales import dag


def test_it_has_a_publish_task():
    assert "publish" in dag.task_ids
