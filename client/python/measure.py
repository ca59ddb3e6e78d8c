"""Measures HTTP publishing and webhook delivery. Run it beside a `kakt serve` with a new, empty home."""

import concurrent.futures
import http.client
import http.server
import json
import os
import pathlib
import random
import statistics
import subprocess
import tempfile
import threading
import time
from base64 import b64encode

from kakt import Source

KAKT = pathlib.Path(__file__).resolve().parents[2] / "kakt"
PORT = 8080 + int(os.environ.get("KAKT_PORT_OFFSET", 0))
METERS = 200
READINGS = 360
LIMIT = 10_400


def kakt(*arguments):
    output = subprocess.run([KAKT, *arguments, "--json"], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def apply(**sections):
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump(sections, file, indent=1)
        file.flush()
        kakt("apply", file.name)


class Hook(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    arrivals = []
    arrived = threading.Semaphore(0)

    def do_POST(self):
        alert = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.arrivals.append((time.perf_counter(), alert))
        self.send_response(204)
        self.end_headers()
        self.arrived.release()

    def log_message(self, *arguments):
        pass

    @classmethod
    def wait(cls, count):
        """Returns when the last of so many more alerts came."""
        for _ in range(count):
            if not cls.arrived.acquire(timeout=60):
                raise TimeoutError("an alert did not come")
        return cls.arrivals[-1][0]


class Poster:
    """A script that only posts, on one connection."""

    def __init__(self, login):
        self.name = login["source"]
        self.connection = http.client.HTTPConnection("127.0.0.1", PORT)
        self.headers = {"Authorization": "Basic " + b64encode("{user}:{password}".format(**login).encode()).decode()}

    def post(self, values):
        self.connection.request("POST", "/api/publish", json.dumps({"values": values}).encode(), self.headers)
        response = self.connection.getresponse()
        if response.read() and response.status != 200:
            raise ConnectionError(response.status)

    def times(self, items, seconds):
        """How long each post took."""
        times, end = [], time.perf_counter() + seconds
        while (start := time.perf_counter()) < end:
            self.post({f"{self.name}/{item}": len(times) for item in range(items)})
            times.append(time.perf_counter() - start)
        return times


def spread(times):
    return f"median {1000 * statistics.median(times):.0f} ms, p99 {1000 * statistics.quantiles(times, n=100)[98]:.0f} ms"


def posts(posters):
    for count, items, seconds in (8, 1, 10), (1, 1, 4), (8, 1, 4), (1, 1000, 4):
        with concurrent.futures.ThreadPoolExecutor(count) as pool:
            start = time.perf_counter()
            times = sum(pool.map(lambda poster: poster.times(items, seconds), posters[:count]), [])
        print(f"{count} posting {items} values each: {len(times) / (time.perf_counter() - start):.0f}/s, {spread(times)}")
        kakt("status")


def webhooks(poster):
    queries = [{"name": f"burst-{number}", "items": ["burst"], "when": "sum >= 1"} for number in range(1000)]
    apply(
        queries=[*queries, {"name": "single", "items": ["single"], "when": "sum >= 1"}],
        sources=[{"name": poster.name, "stale-after": "1d"}],
    )
    poster.post({"burst": 0, "single": 0})
    for value in 1, 0:
        start = time.perf_counter()
        poster.post({"burst": value})
        print(f"1,000 alerts at once: {1000 / (Hook.wait(1000) - start):.0f}/s")
    times = []
    for number in range(1, 101):
        time.sleep(0.05)
        start = time.perf_counter()
        poster.post({"single": number % 2})
        times.append(Hook.wait(1) - start)
    print("from a post to its webhook:", spread(times))


def meters():
    """Each meter walks at random around 50 kW; at the end all rise until their sum passes the limit."""
    names = [f"meter-{number}" for number in range(METERS)]
    apply(
        queries=[{"name": "load", "items": names, "when": f"sum >= {LIMIT}"}],
        sources=[{"name": name, "items": [name], "heartbeat": "1h"} for name in names],
    )
    logins = kakt("source", "add", *names)
    sources = {login["source"]: Source(f"http://127.0.0.1:{PORT}", login["user"], login["password"]) for login in logins}
    watts, chance = dict.fromkeys(names, 50_000), random.Random(1)

    def read(name, rise):
        watts[name] += chance.randint(-50, 50) + rise
        sources[name].update(name, watts[name] / 1000)

    for _ in range(READINGS):
        for name in names:
            read(name, 0)
        time.sleep(0.05)
    for name in names:
        while sum(watts.values()) < 1000 * LIMIT and watts[name] < 60_000:
            read(name, 2500)
    start = time.perf_counter()
    print(f"meters: {Hook.wait(1) - start:.1f} s from the crossing to", Hook.arrivals[-1][1]["state"])
    for source in sources.values():
        source.close()
    tolls = kakt("status")[0]["traffic"]
    print("meters:", {key: sum(toll[key] for toll in tolls) for key in ("bytes", "bytesIfStreamed")})


def main():
    hook = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Hook)
    threading.Thread(target=hook.serve_forever, daemon=True).start()
    secret = "whsec_" + b64encode(os.urandom(32)).decode()
    apply(notify=[{"name": "measure", "webhook": f"http://127.0.0.1:{hook.server_port}", "secret": secret}])
    logins = kakt("source", "add", *(f"poster-{number}" for number in range(8)))
    posts([Poster(login) for login in logins])
    webhooks(Poster(logins[0]))
    meters()


if __name__ == "__main__":
    main()
