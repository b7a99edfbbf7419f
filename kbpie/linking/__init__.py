"""The KB; candidates, ranking and NIL clustering."""
