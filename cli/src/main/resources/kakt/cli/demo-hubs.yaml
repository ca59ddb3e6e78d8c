hubs:
  secret: ${SECRET}
  sites:
    - {name: london, items: [ALFA, BRAVO], hosts: [desk], broker: "${WEST}"}
    - {name: paris, items: [CHARLIE, DELTA], broker: "${WEST}"}
    - {name: mumbai, items: [ECHO, FOXTROT], broker: "${EAST}"}
    - {name: tokyo, items: [GOLF, HOTEL], broker: "${EAST}"}
  routes:
    - {name: eastbound, stops: [london, paris, mumbai, tokyo]}
    - {name: westbound, stops: [tokyo, mumbai, paris, london]}
