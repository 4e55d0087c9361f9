#!/bin/sh
# Succeeds if the C++ compiler finds Box2D 2.4. Version 3 has the same header, but another API.
# shellcheck disable=SC2086 # CXX and CPPFLAGS may be several words
echo '#include <box2d/box2d.h>' | ${CXX:-c++} ${CPPFLAGS:-} -E -dM -x c++ - 2>/dev/null | grep -q B2_WORLD_H
