-- Hashes of the ids and aliases of the sessions that each set of `exclude` patterns has kept out.
create table _excluded (
    fingerprint text not null,
    subject_key integer not null,
    primary key (fingerprint, subject_key)
) without rowid;
