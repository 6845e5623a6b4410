CFLAGS ?= -std=c99 -O2 -Wall -Wextra -pedantic
# The folder that holds undercroft.h.
INCLUDE ?= ../../include

game: game.c $(INCLUDE)/undercroft.h
	$(CC) $(CFLAGS) -I"$(INCLUDE)" game.c -o $@ $$(pkg-config --cflags --libs sdl2 libcjson zlib) -lm
