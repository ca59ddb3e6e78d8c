create table receivers (name varchar primary key, document varchar not null);

create table silences (name varchar primary key, document varchar not null);

create table incidents (name varchar primary key, document varchar not null);

-- Each receiver's outbox. A notice holds its own copy of the alert.
create table notices (place bigint primary key, receiver varchar not null, document varchar not null);

create index notices_by_receiver on notices (receiver, place);
