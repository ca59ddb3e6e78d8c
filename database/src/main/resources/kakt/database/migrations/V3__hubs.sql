create table networks (name varchar primary key, document varchar not null);
