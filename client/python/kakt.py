"""A Kakt source on the standard library alone. Copy this file next to your program.

    with Source("http://127.0.0.1:8080", user, password) as source:
        source.update("meter-1/kw", 4.2)

The server gives each item a window, and an update inside it never leaves the process. A background thread keeps a
request open, which the server answers when it needs the present values.
"""

import base64
import collections
import contextlib
import decimal
import http.client
import json
import logging
import random
import selectors
import socket
import ssl
import threading
import time
import urllib.parse

__all__ = ["Source"]

_LOG = logging.getLogger("kakt")
_FAILURES = (OSError, http.client.HTTPException)
_TIMEOUT_SECONDS = 20
_LONGEST_PAUSE_SECONDS = 30
_LONGEST_IDLE_SECONDS = 50  # Servers close an idle connection after a minute.
_MOST_ITEMS = 100_000
_MOST_REPEATS = 10  # Of a request that the server asks to have later.
_KEEPALIVE_SECONDS = 120  # Keeps a router from forgetting the open request, and shows a dead link.


class Source:
    """Publishes one source's items. It is thread-safe; keep one open for as long as the program runs.

    For an https:// address, ca names a PEM file whose certificates are trusted in place of the system's.

    Raises PermissionError if the server refuses the credentials, and ssl.SSLCertVerificationError if its certificate
    is not trusted. If the server cannot be reached, now or later, the source logs one warning, keeps each item's latest
    value, and sends those when it is back.
    """

    def __init__(self, url, user, password, ca=None):
        self._user = user
        self._posts = _Line(url, user, password, ca)
        self._waits = _Line(url, user, password, ca)
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._values = {}
        self._changes = collections.Counter()
        self._time_ms = None
        self._windows = {}
        self._ticket = None
        self._heartbeat = 0
        self._warned = False
        try:
            self._post(self._waits)
        except (_Refused, ssl.SSLCertVerificationError):
            raise
        except _FAILURES as failure:
            self._cut_off(failure)
        threading.Thread(target=self._listen, name="kakt " + user, daemon=True).start()

    def update(self, item, value, time_ms=None):
        """Notes an item's value, and returns once the server has it if it needs it."""
        self.update_all({item: value}, time_ms)

    def update_all(self, values, time_ms=None):
        """Notes values that land together. Raises ValueError, and notes none, if one is no number that Kakt takes."""
        numbers = {_name(item): _number(item, value) for item, value in values.items()}
        if time_ms is not None and not 0 <= time_ms < 2.5e14:
            raise ValueError(f"time_ms must be milliseconds since 1970, not {time_ms}")
        with self._lock:
            if self._closed.is_set():
                raise ValueError("the source is closed")
            if len(self._values) + sum(item not in self._values for item in numbers) > _MOST_ITEMS:
                raise ValueError(f"a source may have at most {_MOST_ITEMS} items")
            changed = {item: number for item, number in numbers.items() if number != self._values.get(item)}
            self._values.update(changed)
            self._changes.update(changed.keys())
            self._time_ms = None if time_ms is None else int(time_ms)
            if self._ticket and not all(self._is_quiet(item) for item in changed):
                try:
                    self._post(self._posts)
                except _FAILURES as failure:
                    self._cut_off(failure)

    def close(self):
        """Sends the values that the server does not have, and raises OSError if it cannot."""
        with self._lock:
            if self._closed.is_set():
                return
            self._closed.set()
            try:
                self._leave()
            except http.client.HTTPException as failure:
                raise ConnectionError(f"the exchange with the server broke off: {failure!r}") from failure
            finally:
                self._posts.close()
                self._waits.interrupt()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()

    def _leave(self):
        try:
            self._post(self._posts, last=True)
        except _FAILURES as failure:
            self._cut_off(failure)
            self._post(self._posts, last=True)

    def _is_quiet(self, item):
        low, high = self._windows.get(item, (0, 0))
        return low < float(self._values[item]) < high

    def _post(self, line, last=False):
        items = self._changes if self._ticket else self._values
        body = {
            "ticket": self._ticket or "new",
            "values": {item: str(self._values[item]) for item in items},
            "changes": {item: count for item, count in self._changes.items() if count > 1} or None,
            "time": self._time_ms,
            "last": last or None,
        }
        line.open()
        line.send("POST", "publish", {key: value for key, value in body.items() if value is not None})
        reply = line.receive(_TIMEOUT_SECONDS)
        self._changes.clear()
        self._windows.update(reply["windows"])
        self._ticket, self._heartbeat, self._warned = reply["ticket"], reply["heartbeat"], False

    def _listen(self):
        pause = 0
        while not self._closed.wait(pause * random.uniform(0.5, 1)):
            try:
                self._answer_when_asked()
                pause = 0
            except _FAILURES as failure:
                with self._lock:
                    self._cut_off(failure)
                self._waits.close()
                pause = min(2 * pause + 0.5, _LONGEST_PAUSE_SECONDS)
        self._waits.close()

    def _answer_when_asked(self):
        self._waits.open()
        with self._lock:
            listening = self._ticket and not self._closed.is_set()
            if listening:
                self._waits.send("GET", "listen?ticket=" + self._ticket)
        if listening:
            with contextlib.suppress(_ProxyTimeout):
                self._waits.receive(self._heartbeat + _TIMEOUT_SECONDS)
        with self._lock:
            if not self._closed.is_set():
                self._post(self._waits)

    def _cut_off(self, failure):
        if not self._warned and not self._closed.is_set():
            _LOG.warning("Kakt source %s is cut off, and will keep trying: %s", self._user, failure)
        self._ticket, self._warned = None, True
        self._posts.close()
        self._waits.interrupt()


class _Refused(PermissionError):
    pass


class _ProxyTimeout(ConnectionError):
    pass


class _Line:
    """One connection to the server. It follows no redirect, so the password goes nowhere else."""

    def __init__(self, url, user, password, ca):
        parts = urllib.parse.urlsplit(url)
        kinds = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}
        if parts.scheme not in kinds or not parts.hostname:
            raise ValueError("url must be the server's HTTP address, such as http://127.0.0.1:8080")
        if ca is not None and parts.scheme != "https":
            raise ValueError("with ca, the url must begin with https://")
        tls = {"context": ssl.create_default_context(cafile=ca)} if parts.scheme == "https" else {}
        self._http = kinds[parts.scheme](parts.hostname, parts.port, timeout=_TIMEOUT_SECONDS, **tls)
        self._root = parts.path.rstrip("/") + "/api/"
        self._login = "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()
        self._used = 0
        self._request = None

    def open(self):
        if self._http.sock is None or time.monotonic() - self._used > _LONGEST_IDLE_SECONDS or self._was_closed():
            self._http.close()
            self._http.connect()
            self._http.sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            if hasattr(socket, "TCP_KEEPIDLE"):
                self._http.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, _KEEPALIVE_SECONDS)

    def send(self, method, path, body=None):
        data = None if body is None else json.dumps(body, separators=(",", ":")).encode()
        self._request = (method, self._root + path, data, {"Authorization": self._login})
        self._http.request(*self._request)

    def receive(self, seconds):
        response, text = self._read(seconds)
        for _ in range(_MOST_REPEATS):
            if response.status != 429:
                break
            wish = response.getheader("Retry-After", "")
            time.sleep(min(int(wish) if wish.isdecimal() else 1, _LONGEST_PAUSE_SECONDS))
            self.open()
            self._http.request(*self._request)
            response, text = self._read(seconds)
        if response.status in (401, 403):
            raise _Refused("the server refused the user and password, which 'kakt source add' prints")
        if response.status == 504:
            raise _ProxyTimeout("a proxy gave up waiting for the server")
        if response.status == 204:
            return None
        try:
            reply = json.loads(text)
            if response.status == 200 and "ticket" in reply:
                return reply
            detail = reply["detail"]
        except (ValueError, LookupError, TypeError):
            detail = "it is not a Kakt server that is ready"
        raise ConnectionError(f"the server answered {response.status}: {detail}")

    def interrupt(self):
        """Makes another thread's receive fail."""
        sock = self._http.sock
        if sock is not None:
            with contextlib.suppress(OSError):
                socket.socket.shutdown(sock, socket.SHUT_RDWR)

    def close(self):
        self._http.close()

    def _read(self, seconds):
        self._http.sock.settimeout(seconds)
        response = self._http.getresponse()
        text = response.read().decode(errors="replace")
        self._used = time.monotonic()
        return response, text

    def _was_closed(self):
        with selectors.DefaultSelector() as selector:
            selector.register(self._http.sock, selectors.EVENT_READ)
            return bool(selector.select(0))


def _name(item):
    if not (isinstance(item, str) and item.strip() and item.isprintable() and len(item.encode("utf-16-le")) <= 400):
        raise ValueError(f"an item's name is printable text of at most 200 characters, not {item!r}")
    return item


def _number(item, value):
    """Refuses here what would make the server refuse every later post. A float means its shortest decimal."""
    with contextlib.suppress(decimal.InvalidOperation):
        number = decimal.Decimal(str(value))
        if number.is_finite() and len(number.as_tuple().digits) <= 50 and -100 <= number.adjusted() < 100:
            return number
    raise ValueError(f"the value of {item} must be a number of a size from 1e-100 to 1e100, or zero, not {value!r}")
