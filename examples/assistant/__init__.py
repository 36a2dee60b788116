"""An assistant whose users have routines of their own."""
