/* Any method by its number. Calling these links every method in. */
#include "aim.h"

/* The list names aim_random where the others have a function of dx and dy. */
#define aim_random(dx, dy) (aim_random)(request->random)

#define TOWARD(id, name, toward, along, summary)                                                   \
    case AIM_##id:                                                                                 \
        return toward(request->dx, request->dy);

#define ALONG(id, name, toward, along, summary)                                                    \
    case AIM_##id:                                                                                 \
        return along(direction, request->speed);

aim_direction aim_toward(const aim_request *request) {
    switch (request->method) {
    default:
        AIM_METHODS(TOWARD)
    }
}

aim_velocity aim_along(aim_direction direction, const aim_request *request) {
    switch (request->method) {
    default:
        AIM_METHODS(ALONG) /* NOLINT(bugprone-branch-clone): methods share these functions */
    }
}

aim_velocity aim_at(const aim_request *request) {
    if (request->method == AIM_RATIO_FINE) {
        return aim_ratio_fine_at(request);
    }
    if (request->method == AIM_PYTHAGORAS) {
        return aim_pythagoras_at(request);
    }
    return aim_along(aim_toward(request), request);
}
