"""Result codes: a learner's progress as one word, and what a chat log full of them says about a room.

`docs/workshops/result-codes.md` describes the format.
"""
