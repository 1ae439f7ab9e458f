// The build adds an import here for each module that only some sites need, so that the others don't download it.
