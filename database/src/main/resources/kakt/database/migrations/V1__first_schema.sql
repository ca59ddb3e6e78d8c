-- Runs on H2 and on PostgreSQL. A document is JSON.
create table queries (name varchar primary key, document varchar not null);

create table query_states (name varchar primary key, document varchar not null);

create table sources (name varchar primary key, document varchar not null);

create table claims (item varchar primary key, source_name varchar not null);

create table marks (name varchar primary key, reading bigint not null);

create table alerts (
    alert_sequence bigint primary key,
    query_name varchar not null,
    state varchar not null,
    time_millis bigint not null,
    document varchar not null
);

create table outbox (alert_sequence bigint primary key);

create table unjudged (
    query_name varchar not null,
    from_millis bigint not null,
    to_millis bigint not null,
    primary key (query_name, from_millis)
);

create index unjudged_by_end on unjudged (to_millis);
