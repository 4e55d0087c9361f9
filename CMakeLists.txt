# libgaitpad alone, for games that build with CMake: see docs/building.md. The Makefile builds the
# sandbox, and is where the list of the core's folders comes from.
cmake_minimum_required(VERSION 3.16...3.25)

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
    message(FATAL_ERROR "Building here would overwrite the Makefile. Use: cmake -B build/cmake")
endif()

file(STRINGS include/gaitpad/gaitpad.h version REGEX "define GP_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(gaitpad VERSION ${version} LANGUAGES C)

file(STRINGS Makefile folders REGEX "^CORE_FOLDERS := ")
string(REGEX MATCHALL "[a-z]+" folders "${folders}")
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Makefile ${sources})

add_library(gaitpad ${sources})
add_library(gaitpad::gaitpad ALIAS gaitpad)
target_include_directories(gaitpad PRIVATE src
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(gaitpad PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
set_target_properties(gaitpad PROPERTIES
    C_STANDARD 11
    C_VISIBILITY_PRESET hidden
    WINDOWS_EXPORT_ALL_SYMBOLS ON
    POSITION_INDEPENDENT_CODE ON
    UNITY_BUILD OFF # two files may each have a static function of one name
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})

# The Makefile's, for the same reasons; and the game's -ffast-math must not reach the library.
target_compile_options(gaitpad PRIVATE "$<$<C_COMPILER_ID:GNU,Clang,AppleClang>:\
-ffp-contract=off;-fno-fast-math;-fno-math-errno;-fno-tree-slp-vectorize>")

# ---- Keeping the internal names out of the game's way ----

# A static library shows the linker every name that its files share, and a game may well have its
# own body_update. Each is renamed by a macro, which works with any linker. A definition starts in
# the first column, and its name is what comes before the first bracket, "=" or ";".
set(renames)
foreach(source IN LISTS sources)
    file(READ "${source}" text)
    string(REGEX REPLACE "[[(=;]" "@" text "${text}")
    string(REGEX MATCHALL "\n[a-z][A-Za-z0-9_ *]*@" definitions "${text}")
    list(FILTER definitions EXCLUDE REGEX "^\n(static|typedef) ")
    list(FILTER definitions EXCLUDE REGEX "[ *\n]gp_[a-z0-9_]*@")
    list(TRANSFORM definitions REPLACE ".*[ *\n]([A-Za-z0-9_]+) ?@" "#define \\1 gp_internal_\\1\n")
    string(APPEND renames ${definitions})
endforeach()
file(GENERATE OUTPUT internal_names.h CONTENT "${renames}")
target_compile_options(gaitpad PRIVATE
    "$<IF:$<BOOL:${MSVC}>,/FI,-include>${PROJECT_BINARY_DIR}/internal_names.h")

# ---- find_package, from the build folder or from an installed copy ----

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    include(CMakePackageConfigHelpers)
    include(GNUInstallDirs)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/gaitpad)
    write_basic_package_version_file(gaitpad-config-version.cmake COMPATIBILITY SameMajorVersion)
    export(TARGETS gaitpad NAMESPACE gaitpad:: FILE gaitpad-config.cmake)
    install(TARGETS gaitpad EXPORT gaitpad-config INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT gaitpad-config NAMESPACE gaitpad:: DESTINATION ${package})
    install(FILES "${PROJECT_BINARY_DIR}/gaitpad-config-version.cmake" DESTINATION ${package})
    install(FILES include/gaitpad/gaitpad.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gaitpad)
endif()
