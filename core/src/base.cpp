#include <hitmask/base.h>

#include <algorithm>
#include <cmath>

const char* hm_status_message(hm_status status) {
    switch (status) {
    case HM_OK: return "no error";
    case HM_ERROR_INVALID_ARGUMENT: return "an argument is not valid";
    case HM_ERROR_OUT_OF_MEMORY: return "there is not enough memory";
    case HM_ERROR_TOO_LARGE: return "a size is beyond the library's limits";
    case HM_ERROR_FILE_NOT_FOUND: return "the file does not exist";
    case HM_ERROR_CANNOT_READ: return "the file cannot be read";
    case HM_ERROR_NOT_A_MASK_FILE: return "the file is not a .hitmask file";
    case HM_ERROR_NEWER_VERSION: return "the file was written by a newer version of Hitmask";
    case HM_ERROR_DAMAGED: return "the file is damaged or cut short";
    }
    return "unknown status";
}

const char* hm_version() {
    return HITMASK_VERSION;
}

int32_t hm_to_pixel(double coordinate) {
    if (std::isnan(coordinate)) {
        return 0;
    }
    return static_cast<int32_t>(std::clamp<double>(std::floor(coordinate), INT32_MIN, INT32_MAX));
}
