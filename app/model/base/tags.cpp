#include "model/base/tags.hpp"

#include <QStringList>

#include <algorithm>

namespace hitmask::app {

Tags overlaid(Tags below, const Tags& own) {
    for (auto tag = own.begin(); tag != own.end(); ++tag) {
        if (tag->isEmpty()) {
            below.remove(tag.key());
        } else {
            below.insert(tag.key(), *tag);
        }
    }
    return below;
}

QString tagsInWords(const Tags& tags) {
    QStringList parts;
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        parts.insert(tag.key() == classTag ? 0 : parts.size(), tag.key() + '=' + *tag);
    }
    return parts.join(", ");
}

std::vector<Property> propertiesOf(const Tags& tags) {
    std::vector<Property> properties;
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        properties.push_back({tag.key().toStdString(), tag->toStdString()});
    }
    return properties;
}

std::optional<TagTest> TagTest::parse(const QString& text) {
    const TagTest test{text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed()};
    return text.contains('=') && !test.key.isEmpty() ? std::optional(test) : std::nullopt;
}

bool TagTest::matches(const Tags& tags) const {
    const auto isWanted = [this](QStringView text) {
        return text.trimmed().compare(value, Qt::CaseInsensitive) == 0;
    };
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        if (tag.key().compare(key, Qt::CaseInsensitive) == 0 &&
            (isWanted(*tag) || (tag.key() == classTag && std::ranges::any_of(tag->split(','), isWanted)))) {
            return true;
        }
    }
    return false;
}

bool TagTest::matchesAny(const std::vector<TagTest>& known) const {
    return std::ranges::any_of(known, [this](const TagTest& tag) { return matches({{tag.key, tag.value}}); });
}

std::vector<TagTest> testsOf(const Tags& tags) {
    std::vector<TagTest> tests;
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        for (const QString& value : tag.key() == classTag ? tag->split(',') : QStringList(*tag)) {
            tests.push_back({tag.key(), value.trimmed()});
        }
    }
    return tests;
}

void addTests(std::vector<TagTest>& tests, const std::vector<TagTest>& more) {
    std::ranges::copy_if(more, std::back_inserter(tests),
                         [&](const TagTest& test) { return std::ranges::count(tests, test) == 0; });
}

bool TagFilter::accepts(const Tags& tags) const {
    return accepts(tags, {});
}

bool TagFilter::accepts(const Tags& own, const Tags& ofOwner) const {
    const auto matches = [&](const TagTest& test) { return test.matches(own) || test.matches(ofOwner); };
    return (only.empty() || std::ranges::any_of(only, matches)) && std::ranges::none_of(except, matches);
}

} // namespace hitmask::app
