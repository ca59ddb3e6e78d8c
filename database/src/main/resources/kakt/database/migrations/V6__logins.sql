-- Sources and named users, each with its role and the hash of its password.
create table logins (name varchar primary key, document varchar not null);
