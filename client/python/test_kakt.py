"""What the source does without a real server. Run it with: python3 -B -m unittest test_kakt"""

import http.server
import json
import logging
import threading
import time
import tracemalloc
import unittest

import kakt


class Stub(http.server.BaseHTTPRequestHandler):
    """Answers each post with the server's next status, and then with 200."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status = self.server.statuses.pop(0) if self.server.statuses else 200
        self.server.posts.append((time.monotonic(), body))
        self.send_response(status)
        self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(b'{"windows": {}, "ticket": "t", "heartbeat": 60}')

    def do_GET(self):
        self.server.over.wait()

    def log_message(self, *words):
        pass


class SourceTest(unittest.TestCase):
    def connect(self, statuses):
        logging.disable()
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Stub)
        self.server.statuses, self.server.posts, self.server.over = statuses, [], threading.Event()
        threading.Thread(target=self.server.serve_forever, args=(0.01,)).start()
        for cleanup in self.server.server_close, self.server.shutdown, self.server.over.set:
            self.addCleanup(cleanup)
        return kakt.Source(f"http://127.0.0.1:{self.server.server_port}", "s", "password")

    def test_a_post_that_is_too_many_is_made_again_when_the_server_says(self):
        with self.connect([200, 429]) as source:
            source.update("A", 1)
            (refused_at, refused), (taken_at, taken) = self.server.posts[1:]
        self.assertEqual(taken, refused)
        self.assertGreaterEqual(taken_at - refused_at, 1)

    def test_while_cut_off_it_keeps_one_value_for_each_item(self):
        source = self.connect([503] * 1000)
        tracemalloc.start()
        for value in range(20_000):
            source.update(f"item-{value % 10}", value)
        grown, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        self.server.statuses.clear()
        source.close()
        self.assertLess(grown, 200_000)
        self.assertEqual(self.server.posts[-1][1]["values"], {f"item-{i}": str(19_990 + i) for i in range(10)})

    def test_a_time_of_zero_is_sent_like_any_other(self):
        with self.connect([]) as source:
            source.update("A", 1, time_ms=0)
            self.assertEqual(self.server.posts[-1][1], {"ticket": "t", "values": {"A": "1"}, "time": 0})

    def test_it_takes_no_more_items_than_a_source_may_have(self):
        with self.connect([]) as source, self.assertRaisesRegex(ValueError, "at most 100000 items"):
            source.update_all({str(item): 1 for item in range(100_001)})
