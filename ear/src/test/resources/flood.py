"""flood.py PROTOCOL PORT QUEUE USER BYTES SECONDS: sends padded bodies, at least one, and prints how many."""

import os
import sys
import time

protocol, port, queue, user, size, seconds = sys.argv[1:]
password = os.environ["KAKT_PASSWORD"]
body = ('{"values": {"%s": 1}}' % user).ljust(int(size)).encode()

if protocol == "AMQP":
    from proton import Message
    from proton.utils import BlockingConnection

    broker = BlockingConnection(
        "amqp://127.0.0.1:" + port, user=user, password=password, allowed_mechs="PLAIN", allow_insecure_mechs=True
    )
    sender = broker.create_sender(queue)
    send, close = lambda: sender.send(Message(body=body, durable=True)), broker.close
else:
    import stomp

    broker = stomp.Connection12([("127.0.0.1", int(port))])
    broker.connect(user, password, wait=True)
    send, close = lambda: broker.send(queue, body, persistent="true"), lambda: broker.disconnect(receipt="end")

end = time.monotonic() + float(seconds)
sent = 0
while not sent or time.monotonic() < end:
    send()
    sent += 1
close()
while protocol == "STOMP" and broker.is_connected():
    time.sleep(0.05)
print(sent)
