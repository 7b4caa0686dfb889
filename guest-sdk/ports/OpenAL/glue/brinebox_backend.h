#pragma once

#include "alc/backends/base.h"

BackendFactory &brinebox_backend();
