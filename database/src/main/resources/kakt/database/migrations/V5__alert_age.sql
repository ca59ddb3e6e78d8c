-- An alert's own time is its source's, which a replayed trace puts years back. Retention goes by this one.
alter table alerts add column stored_at timestamp with time zone default current_timestamp not null;
