# Each folder may use only those before it.
add_subdirectory(support)
add_subdirectory(transcript)
add_subdirectory(recording)
