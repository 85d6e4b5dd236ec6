#pragma once

namespace rehearse::script {

// Reads the settings and acts on them, once. The program's own libraries are initialised before
// this one, so the hooks that they may seed from call it too.
void start();

} // namespace rehearse::script
