using System;

namespace UnityEngine
{
    class Resources
    {
        static extern Object Load(string path, Type systemTypeInstance);
        static extern Object[] LoadAll(string path, Type systemTypeInstance);
        static Object Load(string path) => Load(path, typeof(Object));
        static Object[] LoadAll(string path) => LoadAll(path, typeof(Object));
        static T Load<T>(string path) => (T)(object)Load(path, typeof(T));

        static T[] LoadAll<T>(string path)
        {
            Object[] found = LoadAll(path, typeof(T));
            var typed = new T[found.Length];
            for (int i = 0; i < found.Length; i++) typed[i] = (T)(object)found[i];
            return typed;
        }

        static extern T[] FindObjectsOfTypeAll<T>();
        static extern T GetBuiltinResource<T>(string path);
        [Inert] static extern void UnloadAsset(Object assetToUnload);
        [Inert] static extern AsyncOperation UnloadUnusedAssets();
    }

    class JsonUtility
    {
        static extern object FromJson(string json, Type type);
        static T FromJson<T>(string json) => (T)FromJson(json, typeof(T));
        static extern void FromJsonOverwrite(string json, object objectToOverwrite);
        [Inert] static extern string ToJson(object obj, bool prettyPrint = false);
    }

    class TextAsset : Object
    {
        TextAsset(string text = "") { this.text = text; }
        string text { get; }
        extern byte[] bytes { get; }
        override string ToString() => text;
    }

    class AnimationClip : Motion
    {
        float length { get; }
        float frameRate { get; set; }
        extern bool isLooping { get; }
        extern WrapMode wrapMode { get; set; }
    }

    class AudioClip : Object
    {
        extern float length { get; }
    }

    class Sprite : Object
    {
        extern Bounds bounds { get; }
        extern Rect rect { get; }
        extern Vector2 pivot { get; }
        extern float pixelsPerUnit { get; }
        extern Texture2D texture { get; }
    }

    [Serializable, SerializedVersion(2)] struct LayerMask
    {
        public uint m_Bits;

        int value { get => (int)m_Bits; set { m_Bits = (uint)value; } }
        static implicit operator int(LayerMask mask) => mask.value;
        static implicit operator LayerMask(int intVal) => new LayerMask { m_Bits = (uint)intVal };

        static extern int NameToLayer(string layerName);
        static extern string LayerToName(int layer);

        static int GetMask(params string[] layerNames)
        {
            int mask = 0;
            foreach (string name in layerNames) if (NameToLayer(name) >= 0) mask |= 1 << NameToLayer(name);
            return mask;
        }
    }
}
