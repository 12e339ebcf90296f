"""Sharing one build between the workers of a test run."""

import sys
from concurrent.futures import ThreadPoolExecutor

from tests.web.built_site import built_site

BUILD = "import sys, time; time.sleep(0.1); open(sys.argv[1], 'a').write('built')"


def in_two_workers(action):
    with ThreadPoolExecutor(2) as workers:
        return [workers.submit(action) for _ in range(2)]


def test_two_workers_get_one_finished_build(tmp_path):
    command = [sys.executable, "-c", BUILD]
    jobs = in_two_workers(lambda: built_site(tmp_path / "web", command).read_text())
    assert [job.result() for job in jobs] == ["built", "built"]


def test_a_build_with_faults_fails_in_both(tmp_path):
    command = [sys.executable, "-c", f"{BUILD}; sys.exit(1)"]
    jobs = in_two_workers(lambda: built_site(tmp_path / "web", command))
    assert all(job.exception() for job in jobs)
