# own_code(TARGET USES ...): the warnings and build settings of everything this project writes.
function(own_code target)
    cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
    target_link_libraries(${target} PUBLIC ${ARG_USES})
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Werror
        -Wno-missing-field-initializers)
    # Parsing the standard headers once a folder halves the time of a build and of clang-tidy.
    # Relative paths make a batch the same in every clone, for the caches.
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        file(GLOB neighbours ${folder}/*.cpp)
        list(LENGTH neighbours count)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        if(count LESS 3 AND folder MATCHES "^tests/unit/.+/")
            cmake_path(GET folder PARENT_PATH folder)
        endif()
        string(REPLACE / _ batch ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endforeach()
endfunction()

# layer(NAME [FOLDERS ...] [EXCEPT ...] USES ...): folders of src/ as a library, by default src/NAME.
# It leaves out the sources that an earlier layer has.
#
# Its headers are reached through a folder that holds nothing else, so including a layer that is not
# under USES fails to compile. It can use only what was declared before it, so there are no cycles.
function(layer name)
    cmake_parse_arguments(ARG "" "" "FOLDERS;EXCEPT;USES" ${ARGN})
    foreach(used ${ARG_USES})
        if(NOT TARGET ${used})
            message(FATAL_ERROR "The layer ${name} cannot use ${used}, which does not lie below it.")
        endif()
    endforeach()
    if(NOT ARG_FOLDERS)
        set(ARG_FOLDERS ${name})
    endif()

    set(headers ${PROJECT_BINARY_DIR}/layers/${name})
    foreach(folder ${ARG_FOLDERS})
        file(GLOB_RECURSE found CONFIGURE_DEPENDS src/${folder}/*.cpp)
        list(APPEND sources ${found})
        cmake_path(GET folder PARENT_PATH parent)
        file(MAKE_DIRECTORY ${headers}/${parent})
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${headers}/${folder} SYMBOLIC)
    endforeach()
    foreach(folder ${ARG_EXCEPT})
        list(FILTER sources EXCLUDE REGEX "/src/${folder}/")
    endforeach()
    list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
    get_property(taken GLOBAL PROPERTY layer_sources)
    list(REMOVE_ITEM sources ${taken})
    set_property(GLOBAL APPEND PROPERTY layer_sources ${sources})

    add_library(${name} STATIC ${sources})
    own_code(${name} USES ${ARG_USES})
    target_include_directories(${name} PUBLIC ${headers})
endfunction()
