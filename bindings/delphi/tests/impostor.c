/* A library that the Pascal units must refuse: it has a version and nothing else. */

unsigned thinker_abi_version(void) { return VERSION; }
