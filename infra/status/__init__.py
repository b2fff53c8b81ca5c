"""How the stack is doing. No query here reads more rows as the record grows."""
