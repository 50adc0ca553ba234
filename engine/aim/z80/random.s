; Twin of random.c. In: A = a random byte. Out: A.
	.module aim_random
	.include "fold.inc"

	.area _CODE
_aim_random::
	and	a,#-AIM_LANE
	ret
