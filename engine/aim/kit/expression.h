/* sdasz80's expressions, as far as the twins use them. */
#ifndef AIM_KIT_EXPRESSION_H
#define AIM_KIT_EXPRESSION_H

#include "engine/aim/kit/listing.h"

/* What a name stands for: a number, or a symbol whose address is not yet known. */
typedef listing_value expression_names(void *context, const char *name);

listing_value expression_value(const char *text, expression_names *names, void *context);

#endif
