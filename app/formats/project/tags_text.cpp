#include "formats/project/tags_text.hpp"

#include "formats/project/json_members.hpp"

namespace hitmask::app {
namespace {

std::vector<TagTest> testsFrom(const JsonValue& list) {
    std::vector<TagTest> tests;
    for (const JsonValue& json : list.elements()) {
        const std::optional<TagTest> test = TagTest::parse(json.text());
        if (!test) {
            json.reject(QObject::tr("a key and a value, such as \"class=wall\""));
        }
        tests.push_back(*test);
    }
    return tests;
}

} // namespace

Tags tagsFrom(const JsonValue& json) {
    Tags tags;
    for (const auto& [key, value] : json.members()) {
        tags.insert(key, value.text());
    }
    return tags;
}

Json tagsJson(const Tags& tags) {
    Json json = Json::object();
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        json[tag.key().toStdString()] = *tag;
    }
    return json;
}

TagFilter filterFrom(const JsonValue& json) {
    allowOnly(json, {"only", "except"});
    return {testsFrom(json["only"]), testsFrom(json["except"])};
}

Json jsonOf(const TagFilter& filter) {
    const auto textOf = [](const TagTest& test) { return test.text(); };
    Json json = Json::object();
    putUnlessEmpty(json, "only", listOf(filter.only, textOf));
    putUnlessEmpty(json, "except", listOf(filter.except, textOf));
    return json;
}

} // namespace hitmask::app
