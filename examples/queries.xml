<?xml version="1.0" encoding="UTF-8"?>
<kbpslotfill>
  <query id="Q1">
    <name>Harbourline Mutual Inc.</name>
    <docid>NEWS_ENG_20100318.0001</docid>
    <beg>110</beg>
    <end>132</end>
    <enttype>ORG</enttype>
    <nodeid>NIL</nodeid>
  </query>
</kbpslotfill>
