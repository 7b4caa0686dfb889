# Builds glmark2, unmodified, from the folder `source` into the folder `game`. BRINEBOX names the program.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
S = source/src
FLAGS = -O2 -w -lpng -ljpeg -I$(HERE) -I$S -I$S/libmatrix -I$S/scene-ideas -I$S/scene-terrain -I$S/glad/include \
	-DGLMARK2_USE_GLESv2 -DUSE_EXCEPTIONS -DGLMARK2_EXECUTABLE='"glmark2-es2"' -DGLMARK_VERSION='"2023.01"' \
	-DGLMARK_DATA_PATH='"."'
FILES := $(filter-out shared-library.cpp,$(shell sed -n "/^common_sources/,/^]/s/.*'\(.*\)'.*/\1/p" $S/meson.build))

# It is linked afresh each time, since the encoder may have changed.
.PHONY: game
game: $(FILES:%=objects/%.o) objects/gles2.o objects/main.o $(HERE)platform.cpp
	cp -rT source/data game
	$(BRINEBOX) c++ $(FLAGS) $^ -lbrinebox_gl -lpng -ljpeg -o game/game.wasm

objects/gles2.o: $S/glad/src/gles2.c
	@mkdir -p $(@D)
	$(BRINEBOX) cc $(FLAGS) -c $< -o $@

objects/main.o: $S/main.cpp
	@mkdir -p $(@D)
	$(BRINEBOX) c++ $(FLAGS) -include platform.h -c $< -o $@

objects/%.o: $S/%
	@mkdir -p $(@D)
	$(BRINEBOX) c++ $(FLAGS) -c $< -o $@
