// Writes JSON, with the same bytes on every platform. Points, vectors and rectangles become arrays.
#pragma once

#include <hitmask/hitmask.hpp>

#include <charconv>
#include <string>

namespace hitmask::test {

class Json {
public:
    Json() = default;
    Json(bool truth) : text_(truth ? "true" : "false") {}
    Json(std::integral auto number) : text_(std::to_string(number)) {}
    /// With the digits that a double needs, since that is what the readers compare.
    Json(float number) {
        char digits[32];
        text_.assign(digits, std::to_chars(digits, std::end(digits), double{number + 0.0F}).ptr);
    }
    /// It needs no escapes.
    Json(std::string_view text) : text_('"' + std::string(text) + '"') {}
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(Point point) : Json(array(point.x, point.y)) {}
    Json(Vector vector) : Json(array(vector.x, vector.y)) {}
    Json(Rect rect) : Json(array(rect.x, rect.y, rect.width, rect.height)) {}
    Json(const Contact& contact)
        : Json(array(contact.last_free, contact.first_hit, contact.pixel,
                     Vector{contact.normal_x, contact.normal_y})) {}
    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
    Json(const std::vector<Json>& items) : text_("[") {
        for (const Json& item : items) {
            text_ += &item == items.data() ? "" : ",";
            text_ += item.text_;
        }
        text_ += ']';
    }

    template <class... Values>
    static Json array(const Values&... values) {
        return std::vector<Json>{Json(values)...};
    }
    /// Of make(0), make(1) and so on.
    static Json array_of(size_t count, auto make) {
        std::vector<Json> items;
        for (uint32_t index = 0; index < count; ++index) {
            items.push_back(Json(make(index)));
        }
        return items;
    }

    const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

} // namespace hitmask::test
