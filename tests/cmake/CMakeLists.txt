# A game that takes gaitpad from its source if GAITPAD_SOURCE is set, and else by find_package.
cmake_minimum_required(VERSION 3.16)
project(game C)

if(GAITPAD_SOURCE)
    add_subdirectory("${GAITPAD_SOURCE}" gaitpad)
else()
    find_package(gaitpad 1.0 REQUIRED)
endif()

add_executable(walker ../../examples/walker.c)
target_link_libraries(walker PRIVATE gaitpad::gaitpad)
