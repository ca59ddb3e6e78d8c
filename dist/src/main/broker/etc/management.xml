<?xml version="1.0" encoding="UTF-8"?>
<!-- No JMX connector, and no guard inside the process: Kakt's gate reads the length of the backlog there. -->
<management-context xmlns="http://activemq.apache.org/schema"/>
