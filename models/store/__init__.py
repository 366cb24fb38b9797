"""The one store: games, stars and settings in a SQLite file.

Begin at ``store``, which reads ``contents`` from memory and hands changes to ``writer``. That uses
``store_file``, ``database``, ``schema`` and ``connection``, each nearer to SQLite than the last.
``journal``, ``salvage`` and ``raw_pages`` are for a damaged file, and ``other_stores`` for backups.
The rest say what is kept: ``history``, ``statistics``, ``settings``, ``drafts`` and their text.
"""
