/* The Brinebox SDK for C and C++. It is all in these headers: there is nothing to link.
 *
 * Constants, enums and most structs are in brinebox/abi.generated.h.
 *
 * A function that can fail returns 0, or an errno from <errno.h>. */
#ifndef BRINEBOX_H
#define BRINEBOX_H

#include "brinebox/abi.generated.h"
#include "brinebox/computer.h"
#include "brinebox/files.h"
#include "brinebox/main_thread.h"
#include "brinebox/media.h"
#include "brinebox/net.h"

#endif
