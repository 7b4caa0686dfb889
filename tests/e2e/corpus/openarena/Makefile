# OpenArena is two projects: the ioquake3 engine, and game code that it opens as shared libraries.
# These are their own options: Debian's archives have no bundled libraries, and no compiler of QVMs.
ARCH = wasm32

all:
	$(MAKE) -C ioquake3-* COMPILE_ARCH=$(ARCH) BUILD_STANDALONE=1 BUILD_SERVER=0 BUILD_GAME_SO=0 \
		BUILD_GAME_QVM=0 BUILD_RENDERER_OPENGL2=0 USE_INTERNAL_LIBS=0 USE_CURL=0 USE_CODEC_OPUS=0 \
		USE_VOIP=0 USE_MUMBLE=0 USE_OPENAL=0 BR=../engine
	$(MAKE) -C oa-* ARCH=$(ARCH) BUILD_GAME_QVM=0 BUILD_MISSIONPACK=0 'CFLAGS=-DARCH_STRING=\\\"$(ARCH)\\\"'
	mkdir -p baseoa
	mv engine/ioquake3.$(ARCH) engine/*.so .
	mv oa-*/build/*/baseq3/*.so baseoa
