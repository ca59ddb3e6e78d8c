-- H2 commits each statement by itself, so a start that was cut short may have made the first already.
create index if not exists alerts_by_state on alerts (state, alert_sequence desc);

create index if not exists alerts_by_query_and_state on alerts (query_name, state, alert_sequence desc);
