"""Two games for fewer than four people, which are Alias with other sides."""
