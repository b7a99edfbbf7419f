CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- What each document says. Removing a document removes all of it.

CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    docid TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,           -- its file, as it was given
    origin TEXT NOT NULL,           -- the same as an absolute path
    line INTEGER NOT NULL,
    own_id TEXT NOT NULL,           -- what tells it from the others in that file
    digest TEXT NOT NULL,           -- of its content
    date TEXT,
    sketch TEXT NOT NULL,           -- hashes of a few sentences, which show up its copies
    topic TEXT NOT NULL
);
CREATE INDEX documents_by_origin ON documents (origin, own_id);

CREATE TABLE texts (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    record BLOB NOT NULL            -- JSON, compressed by zlib
);

CREATE TABLE appearances (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    type TEXT NOT NULL,
    block TEXT NOT NULL,            -- names that are compared share one
    party INTEGER,                  -- the first appearance of the same entity in that block
    entity_id TEXT,
    first INTEGER NOT NULL,         -- the offsets of the name
    last INTEGER NOT NULL,
    aliases TEXT NOT NULL,          -- those that are surely its own
    spellings TEXT NOT NULL,        -- all the other names that were taken for it
    evidence TEXT NOT NULL,         -- what tells it from a namesake
    sentence TEXT NOT NULL
);
CREATE UNIQUE INDEX appearances_by_document ON appearances (document, folded);
CREATE INDEX appearances_by_name ON appearances (folded, entity_id);
CREATE INDEX appearances_by_block ON appearances (block);
CREATE INDEX appearances_by_party ON appearances (party);
CREATE INDEX appearances_by_entity ON appearances (entity_id);

CREATE TABLE reaches (              -- the blocks of shorter names that may stand for it
    appearance INTEGER NOT NULL REFERENCES appearances ON DELETE CASCADE,
    block TEXT NOT NULL,
    PRIMARY KEY (appearance, block)
) WITHOUT ROWID;
CREATE INDEX reaches_by_block ON reaches (block);

CREATE TABLE statements (
    id INTEGER PRIMARY KEY,
    appearance INTEGER NOT NULL REFERENCES appearances ON DELETE CASCADE,
    fact_id TEXT,
    correction INTEGER,             -- the one that keeps it, though no rule finds it any more
    value TEXT NOT NULL,            -- the filler in its usual form
    fact TEXT NOT NULL,             -- as `extract` writes it
    dating TEXT NOT NULL
);
CREATE INDEX statements_by_appearance ON statements (appearance);
CREATE INDEX statements_by_fact ON statements (fact_id);

CREATE TABLE arguments (            -- the other entities of a statement
    statement INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE,
    role TEXT NOT NULL,
    appearance INTEGER NOT NULL REFERENCES appearances ON DELETE CASCADE,
    PRIMARY KEY (statement, role, appearance)
) WITHOUT ROWID;
CREATE INDEX arguments_by_appearance ON arguments (appearance);

-- What a user has said, by documents and names.

CREATE TABLE corrections (id INTEGER PRIMARY KEY AUTOINCREMENT, correction TEXT NOT NULL);

-- What follows from all of that.

CREATE TABLE decisions (            -- those that join two blocks' parties, and the doubtful ones
    block TEXT NOT NULL,
    crosses INTEGER NOT NULL,
    one INTEGER NOT NULL,
    other INTEGER NOT NULL,
    joined INTEGER NOT NULL,
    doubtful INTEGER NOT NULL,
    score REAL NOT NULL,
    reasons TEXT NOT NULL
);
CREATE INDEX decisions_by_block ON decisions (block, crosses);
CREATE INDEX decisions_by_one ON decisions (one);
CREATE INDEX decisions_by_other ON decisions (other);

CREATE TABLE entities (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    documents INTEGER NOT NULL,
    other_names TEXT NOT NULL,
    kb_id TEXT
) WITHOUT ROWID;

CREATE TABLE former_ids (id TEXT PRIMARY KEY, entity_id TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX former_ids_by_entity ON former_ids (entity_id);

CREATE TABLE all_facts (
    id TEXT NOT NULL UNIQUE,
    entity_id TEXT NOT NULL,
    slot TEXT NOT NULL,
    filler TEXT NOT NULL,
    filler_id TEXT,
    status TEXT NOT NULL,
    confidence REAL NOT NULL,
    organisation TEXT,
    organisation_id TEXT,
    roles TEXT NOT NULL,
    t1 TEXT, t2 TEXT, t3 TEXT, t4 TEXT,
    held TEXT,
    support INTEGER NOT NULL,       -- its sources, without copies
    conflict TEXT,                  -- facts that cannot all be true share one
    verdict TEXT
);
CREATE INDEX facts_by_entity ON all_facts (entity_id);
CREATE INDEX facts_by_conflict ON all_facts (conflict) WHERE conflict IS NOT NULL;

CREATE TABLE connections (          -- the other entities of a fact that is not rejected
    entity_id TEXT NOT NULL,
    other_id TEXT NOT NULL,
    fact_id TEXT NOT NULL,
    strength REAL NOT NULL,
    PRIMARY KEY (entity_id, other_id, fact_id)
) WITHOUT ROWID;
CREATE INDEX connections_by_other ON connections (other_id, strength);

-- The public face, with the table `entities`.

CREATE VIEW mentions AS
SELECT docid, name, entity_id, json_array(json_array(first, last)) AS offsets, sentence
FROM appearances JOIN documents ON documents.id = document;

CREATE VIEW facts AS SELECT * FROM all_facts WHERE verdict IS NOT 'rejected';

CREATE VIEW sources AS
SELECT fact_id, docid, date,
    json_extract(fact, '$.rule') AS rule,
    json_extract(fact, '$.justification') AS justification,
    json_extract(fact, '$.entity_offsets') AS entity_offsets,
    json_extract(fact, '$.filler_offsets') AS filler_offsets,
    json_extract(fact, '$.justification_offsets') AS justification_offsets,
    json_extract(fact, '$.entity') AS stated_entity,
    json_extract(fact, '$.slot') AS stated_slot,
    json_extract(fact, '$.filler') AS stated_filler,
    json_extract(fact, '$.status') AS stated_status,
    json_extract(fact, '$.confidence') AS stated_confidence,
    source
FROM statements
JOIN facts ON facts.id = fact_id
JOIN appearances ON appearances.id = appearance
JOIN documents ON documents.id = document;
