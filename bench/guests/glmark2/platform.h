// Gives glmark2 its window and context. main.cpp finds these two by name.
#pragma once
#include "gl-state.h"
#include "native-state.h"
extern NativeState &native_state;
extern GLState &gl_state;
