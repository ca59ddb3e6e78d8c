queries:
  - name: exposure
    items: {ALFA: 1000, BRAVO: 800, CHARLIE: 1200, DELTA: 2500, ECHO: 1500}
    when: sum >= 1050000
    clear: 1047000
  - name: hedge-drift
    items: {HOTEL: 400, GOLF: -1500, FOXTROT: -800}
    when: abs(sum) > 3000
    clear: 2500
    for: 30s
