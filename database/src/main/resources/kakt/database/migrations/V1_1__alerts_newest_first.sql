create index alerts_newest_first on alerts (alert_sequence desc);

create index alerts_by_query on alerts (query_name, alert_sequence desc);
