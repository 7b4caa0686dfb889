/* A game is not told its player's language, so every message stays as it was written. */
#include <libintl.h>

#include "fill_in.h"

static char *for_count(const char *one, const char *many, unsigned long count) {
    return (char *)(count == 1 ? one : many);
}

FILL_IN char *gettext(const char *text) { return (char *)text; }
FILL_IN char *dgettext(const char *, const char *text) { return (char *)text; }
FILL_IN char *dcgettext(const char *, const char *text, int) { return (char *)text; }

FILL_IN char *ngettext(const char *one, const char *many, unsigned long count) {
    return for_count(one, many, count);
}

FILL_IN char *dngettext(const char *, const char *one, const char *many, unsigned long count) {
    return for_count(one, many, count);
}

FILL_IN char *dcngettext(const char *, const char *one, const char *many, unsigned long count, int) {
    return for_count(one, many, count);
}

FILL_IN char *textdomain(const char *domain) { return domain ? (char *)domain : "messages"; }
FILL_IN char *bindtextdomain(const char *, const char *folder) { return (char *)folder; }
FILL_IN char *bind_textdomain_codeset(const char *, const char *codeset) { return (char *)codeset; }
