"""A room as a pure state machine: no clock, no I/O, and no chance but what it is handed.

A `Room` never changes. To act on a command, the caller makes a `Draft` of the room at some time,
and `decide` adds events to it, or raises `Refused`. Each event goes through `apply`, which makes
the next `Room`. The finished draft gives one `Entry`, which holds all those events, and the room
as it will be once that entry is saved. `Views` then says what each device may see of it.

Events record outcomes, such as the word that was dealt or the referee's verdict. So applying a
room's entries again, on any machine and with any deck, gives the very same room.
"""
