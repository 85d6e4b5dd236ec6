# Each folder may use only those before it.
add_subdirectory(support)
add_subdirectory(transcript)
add_subdirectory(match)
add_subdirectory(recording)
add_subdirectory(process)
