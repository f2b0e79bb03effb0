cmake_minimum_required(VERSION 4.0)
project(expected_score C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FUZZ "Instrument for libFuzzer, and link its targets" OFF)

# Fused multiply-adds would make native and WebAssembly results differ in the last place.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
    add_compile_options(-Oz -fno-exceptions -fno-rtti -fno-c++-static-destructors -fno-sized-deallocation
        -fno-aligned-allocation -fno-threadsafe-statics -DNDEBUG
        -Wno-version-check)
    add_link_options(-Oz -Wno-version-check)
elseif(SANITIZE)
    add_compile_options(-gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
else()
    add_compile_options(-O2)
endif()
if(FUZZ)
    add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

include(cmake/libraries.cmake)
include(cmake/layer.cmake)

# The engine.
layer(base USES utf8proc utfcpp json)
layer(expr USES base)
layer(document USES expr md4c stb_image)
layer(sim USES base)
layer(course USES document sim)
layer(progress USES base)
target_link_libraries(progress PRIVATE rapidjson)
layer(practice USES course progress)
layer(ui USES document imgui)
layer(app USES practice ui)
if(EMSCRIPTEN)
    layer(platform USES app imgui_backends)
else()
    layer(cli USES practice cli11)
endif()

# The subjects. No layer above can use them, and only the programs link them. Their models know
# nothing of courses or drawing.
layer(decision_models FOLDERS subjects/decisions/models subjects/decisions/kernels
    USES sim expr)
layer(decisions FOLDERS subjects/decisions USES decision_models app)
layer(chess_models
    FOLDERS subjects/chess/rules subjects/chess/book subjects/chess/models subjects/chess/kernels
        subjects/chess/games subjects/chess/analysis
    USES decision_models)
layer(chess FOLDERS subjects/chess EXCEPT subjects/chess/commands USES chess_models decisions)

if(EMSCRIPTEN)
    include(cmake/web.cmake)
    # Every byte of a long history passes through the first as the guide opens. The others have the
    # inner loops of a frame.
    set_source_files_properties(src/progress/file_reader.cpp src/subjects/chess/kernels/careers.cpp
        src/ui/frame/frame.cpp src/ui/frame/frame_parts.cpp src/ui/frame/twin_diff.cpp
        src/ui/paint/draw_data.cpp src/ui/paint/mesh.cpp src/ui/paint/painter.cpp
        PROPERTIES COMPILE_OPTIONS -O2)
else()
    # The tests spend nearly all their time in these. Optimising the rest would cost more in
    # compiling than it saved.
    set(optimised base expr document course sim practice ui decision_models chess_models imgui md4c)
    if(SANITIZE)
        foreach(target ${optimised})
            target_compile_options(${target} PRIVATE -O1)
        endforeach()
    endif()

    # Counting a month of games goes through the rules a few billion times.
    if(NOT SANITIZE)
        target_compile_options(chess_models PRIVATE -O3 -mllvm -inline-threshold=1000)
        # The `guide` program needs the tables that these fill, but never draws.
        foreach(target ui app decisions chess imgui)
            target_compile_options(${target} PRIVATE -O0)
        endforeach()
    endif()

    find_package(Threads REQUIRED)
    layer(chess_commands FOLDERS subjects/chess/commands
        USES chess_models cli unordered_dense zlib_ng Threads::Threads)
    add_executable(guide src/cli/main.cpp)
    own_code(guide USES chess chess_commands)

    add_executable(native_bench tests/bench/native.cpp)
    own_code(native_bench USES chess_models)

    find_package(Catch2 3 REQUIRED)
    file(GLOB support_sources CONFIGURE_DEPENDS tests/unit/support/*.cpp)
    add_library(test_support STATIC ${support_sources})
    own_code(test_support USES app cli Catch2::Catch2WithMain)
    target_include_directories(test_support PUBLIC tests/unit)

    file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/unit/*.cpp)
    list(REMOVE_ITEM test_sources ${support_sources})
    add_executable(unit_tests ${test_sources})
    own_code(unit_tests USES test_support chess chess_commands)
    # The linker keeps the first copy of each template that it meets, which must be an optimised one.
    list(TRANSFORM optimised REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    target_link_options(unit_tests PRIVATE ${objects})

    # The app with no subject linked, which must still run the starter course.
    file(GLOB engine_test_sources CONFIGURE_DEPENDS tests/engine/*.cpp)
    add_executable(engine_tests ${engine_test_sources} tests/unit/app/teaching/starter_test.cpp)
    own_code(engine_tests USES test_support)

    # Other builds compile these without linking, so that the compiler and clang-tidy check them.
    file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
    foreach(source ${fuzz_sources})
        cmake_path(GET source STEM name)
        if(FUZZ)
            add_executable(fuzz_${name} ${source})
            target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        else()
            add_library(fuzz_${name} OBJECT ${source})
        endif()
        own_code(fuzz_${name} USES chess chess_commands)
    endforeach()
endif()
