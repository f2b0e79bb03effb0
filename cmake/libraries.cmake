# Third-party code, compiled from the folders that serve.py fetched.
foreach(folder IMGUI_DIR SDL2_DIR MD4C_DIR STB_DIR UTF8PROC_DIR HEADERS_DIR)
    if(NOT IS_DIRECTORY "${${folder}}")
        message(FATAL_ERROR "${folder} is not set. Build with: python3 serve.py build")
    endif()
endforeach()

add_library(md4c STATIC ${MD4C_DIR}/src/md4c.c ${MD4C_DIR}/src/entity.c)
target_include_directories(md4c SYSTEM PUBLIC ${MD4C_DIR}/src)

file(CONFIGURE OUTPUT stb_image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb_image STATIC ${PROJECT_BINARY_DIR}/stb_image.c)
target_include_directories(stb_image SYSTEM PUBLIC ${STB_DIR})
target_compile_definitions(stb_image PUBLIC
    STBI_ONLY_PNG STBI_ONLY_JPEG STBI_ONLY_GIF
    STBI_NO_STDIO STBI_NO_LINEAR STBI_NO_SIMD STBI_NO_FAILURE_STRINGS)

add_library(utf8proc STATIC ${UTF8PROC_DIR}/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${UTF8PROC_DIR})
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
# To measure a result, it adds offsets to a null pointer that it never reads through.
target_compile_options(utf8proc PRIVATE -fno-sanitize=pointer-overflow)

# The toolchain's include folder also holds native headers, which Emscripten must not see.
function(header_library name)
    set(own ${PROJECT_BINARY_DIR}/headers/${name})
    file(MAKE_DIRECTORY ${own})
    foreach(entry ${ARGN})
        file(CREATE_LINK ${HEADERS_DIR}/${entry} ${own}/${entry} SYMBOLIC)
    endforeach()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${own})
endfunction()

header_library(json nlohmann)
target_compile_definitions(json INTERFACE JSON_NO_IO)
header_library(rapidjson rapidjson)
header_library(utfcpp utf8.h utf8)

if(NOT EMSCRIPTEN)
    foreach(library cli11 unordered_dense)
        add_library(${library} INTERFACE)
        target_include_directories(${library} SYSTEM INTERFACE ${GUIDE_LIBRARIES_DIR}/include)
    endforeach()

    find_library(zlib_ng_file z-ng HINTS ${GUIDE_LIBRARIES_DIR}/lib REQUIRED)
    add_library(zlib_ng INTERFACE)
    target_include_directories(zlib_ng SYSTEM INTERFACE ${GUIDE_LIBRARIES_DIR}/include)
    target_link_libraries(zlib_ng INTERFACE ${zlib_ng_file})
    target_compile_definitions(zlib_ng INTERFACE WITH_GZFILEOP)
endif()

add_library(imgui STATIC
    ${IMGUI_DIR}/imgui.cpp ${IMGUI_DIR}/imgui_draw.cpp
    ${IMGUI_DIR}/imgui_tables.cpp ${IMGUI_DIR}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${IMGUI_DIR} ${IMGUI_DIR}/backends)
target_compile_definitions(imgui PUBLIC
    IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS
    IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS
    IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_USE_WCHAR32 ImDrawIdx=unsigned)

if(EMSCRIPTEN)
    # SDL's own CMake spends five minutes on checks whose answers its Emscripten header holds.
    set(sdl_folders
        . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file joystick
        joystick/emscripten render render/software sensor sensor/dummy stdlib
        thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb loadso/dlopen)
    list(TRANSFORM sdl_folders REPLACE "(.+)" "${SDL2_DIR}/src/\\1/*.c")
    file(GLOB sdl_sources ${sdl_folders})
    add_library(sdl2 STATIC ${sdl_sources})
    target_include_directories(sdl2 SYSTEM PUBLIC ${SDL2_DIR}/include)
    target_compile_options(sdl2 PRIVATE -sUSE_SDL=0 -fwrapv-pointer -w
        -include ${CMAKE_CURRENT_LIST_DIR}/sdl_config.h)
    # The guide uses only SDL's video and its software renderer.
    target_compile_definitions(sdl2 PRIVATE
        SDL_AUDIO_DISABLED SDL_JOYSTICK_DISABLED SDL_SENSOR_DISABLED SDL_HAVE_YUV=0 SDL_HAVE_RLE=0
        SDL_HAVE_BLIT_0=0 SDL_HAVE_BLIT_1=0 SDL_HAVE_BLIT_A=0 SDL_HAVE_BLIT_N=0
        SDL_HAVE_BLIT_AUTO=0)

    add_library(imgui_backends STATIC
        ${IMGUI_DIR}/backends/imgui_impl_opengl3.cpp
        ${IMGUI_DIR}/backends/imgui_impl_sdlrenderer2.cpp)
    target_link_libraries(imgui_backends PUBLIC imgui sdl2)
    target_compile_definitions(imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3)
    # src/platform/gl_state.cpp says why.
    target_compile_definitions(imgui_backends PRIVATE glGetIntegerv=first_gl_integers)
endif()
