using System;
using System.Collections.Generic;
using UnityEngine.Internal;

namespace UnityEngine
{
    class GameObject : Object
    {
        Transform m_Transform;
        Component[] m_Added = new Component[0]; // those that the files do not hold

        public GameObject(string name = "New Game Object", params Type[] components)
        {
            m_Name = name;
            m_Transform = new Transform(this);
            m_Added = new Component[] { m_Transform };
            foreach (Type type in components) AddComponent(type);
        }

        public Transform transform => m_Transform;
        public GameObject gameObject => this;
        public int layer { get; set; }
        [Key("m_TagString")] public string tag { get; set; } = "Untagged";
        [Key("m_IsActive")] public bool activeSelf { get; set; } = true;
        public bool activeInHierarchy => activeSelf && ((object)m_Transform.m_Father == null || m_Transform.m_Father.gameObject.activeInHierarchy);
        public extern bool isStatic { get; set; }
        public extern SceneManagement.Scene scene { get; }
        public extern void SetActive(bool value);
        public bool CompareTag(string tag) => this.tag == tag;

        public T AddComponent<T>() => (T)(object)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            foreach (Type needed in Lifetime.Required(componentType)) if (needed != componentType && GetComponent(needed) == null) AddComponent(needed);
            var component = (Component)Lifetime.Create(componentType);
            component.m_GameObject = this;
            m_Added = Search.With(m_Added, component);
            if (component is MonoBehaviour) Lifetime.RunAwake(new Object[] { component });
            return component;
        }

        public Component GetComponent(Type type) => Search.On(this, type);
        public Component GetComponentInChildren(Type type, bool includeInactive = false) => Search.Held(Search.Below(this, type, includeInactive));
        public Component GetComponentInParent(Type type, bool includeInactive = false) => Search.Above(this, type);
        public Component GetComponent(string type) => GetComponent(Search.TypeNamed(type));
        public bool TryGetComponent(Type type, out Component component) => (object)(component = GetComponent(type)) != null;

        public T GetComponent<T>() => (T)(object)GetComponent(typeof(T));
        public T GetComponentInChildren<T>(bool includeInactive = false) => (T)(object)GetComponentInChildren(typeof(T), includeInactive);
        public T GetComponentInParent<T>(bool includeInactive = false) => (T)(object)GetComponentInParent(typeof(T), includeInactive);
        public bool TryGetComponent<T>(out T component) => (object)(component = GetComponent<T>()) != null;

        public T[] GetComponents<T>() => Search.AllOn(this, typeof(T), new List<T>()).ToArray();
        public T[] GetComponentsInChildren<T>(bool includeInactive = false) => Search.AllBelow(this, typeof(T), includeInactive, new List<T>()).ToArray();
        public T[] GetComponentsInParent<T>(bool includeInactive = false) => Search.AllAbove(this, typeof(T), new List<T>()).ToArray();
        public Component[] GetComponents(Type type) => Search.AllOn(this, type, new List<Component>()).ToArray();
        public Component[] GetComponentsInChildren(Type type, bool includeInactive = false) =>
            Search.AllBelow(this, type, includeInactive, new List<Component>()).ToArray();
        public void GetComponents<T>(List<T> results) { results.Clear(); Search.AllOn(this, typeof(T), results); }
        public void GetComponentsInChildren<T>(List<T> results) { GetComponentsInChildren(false, results); }
        public void GetComponentsInChildren<T>(bool includeInactive, List<T> results) { results.Clear(); Search.AllBelow(this, typeof(T), includeInactive, results); }

        public void SendMessage(string methodName, SendMessageOptions options) { SendMessage(methodName); }
        public void SendMessage(string methodName, object value = null, SendMessageOptions options = 0) { Search.Send(GetComponents<MonoBehaviour>(), methodName, value); }
        public void BroadcastMessage(string methodName, SendMessageOptions options) { BroadcastMessage(methodName); }
        public void BroadcastMessage(string methodName, object parameter = null, SendMessageOptions options = 0)
        { Search.Send(GetComponentsInChildren<MonoBehaviour>(), methodName, parameter); }
        public void SendMessageUpwards(string methodName, SendMessageOptions options) { SendMessageUpwards(methodName); }

        public void SendMessageUpwards(string methodName, object value = null, SendMessageOptions options = 0)
        {
            SendMessage(methodName, value);
            m_Transform.m_Father?.SendMessageUpwards(methodName, value);
        }

        public static extern GameObject Find(string name);
        public static extern GameObject FindWithTag(string tag);
        public static extern GameObject FindGameObjectWithTag(string tag);
        public static extern GameObject[] FindGameObjectsWithTag(string tag);
        public static extern GameObject CreatePrimitive(PrimitiveType type);
    }

    [Complete] class Component : Object
    {
        GameObject m_GameObject;

        public GameObject gameObject => m_GameObject;
        public Transform transform => m_GameObject.m_Transform;
        public override string name { get => m_GameObject.name; set { m_GameObject.name = value; } }
        public string tag { get => m_GameObject.tag; set { m_GameObject.tag = value; } }
        public bool CompareTag(string tag) => this.tag == tag;

        public Component GetComponent(string type) => GetComponent(Search.TypeNamed(type));
        public Component GetComponent(Type type) => m_GameObject.GetComponent(type);
        public Component GetComponentInChildren(Type t, bool includeInactive = false) => m_GameObject.GetComponentInChildren(t, includeInactive);
        public Component GetComponentInParent(Type t, bool includeInactive = false) => m_GameObject.GetComponentInParent(t, includeInactive);
        public Component[] GetComponents(Type type) => m_GameObject.GetComponents(type);
        public Component[] GetComponentsInChildren(Type t, bool includeInactive = false) => m_GameObject.GetComponentsInChildren(t, includeInactive);
        public bool TryGetComponent(Type type, out Component component) => m_GameObject.TryGetComponent(type, out component);

        public T GetComponent<T>() => m_GameObject.GetComponent<T>();
        public T GetComponentInChildren<T>(bool includeInactive = false) => m_GameObject.GetComponentInChildren<T>(includeInactive);
        public T GetComponentInParent<T>(bool includeInactive = false) => m_GameObject.GetComponentInParent<T>(includeInactive);
        public bool TryGetComponent<T>(out T component) => m_GameObject.TryGetComponent<T>(out component);
        public T[] GetComponents<T>() => m_GameObject.GetComponents<T>();
        public T[] GetComponentsInChildren<T>(bool includeInactive = false) => m_GameObject.GetComponentsInChildren<T>(includeInactive);
        public T[] GetComponentsInParent<T>(bool includeInactive = false) => m_GameObject.GetComponentsInParent<T>(includeInactive);
        public void GetComponents<T>(List<T> results) { m_GameObject.GetComponents(results); }
        public void GetComponentsInChildren<T>(List<T> results) { m_GameObject.GetComponentsInChildren(results); }
        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result) { m_GameObject.GetComponentsInChildren(includeInactive, result); }

        public void SendMessage(string methodName, SendMessageOptions options) { SendMessage(methodName); }
        public void SendMessage(string methodName, object value = null, SendMessageOptions options = 0) { m_GameObject.SendMessage(methodName, value); }
        public void BroadcastMessage(string methodName, SendMessageOptions options) { BroadcastMessage(methodName); }
        public void BroadcastMessage(string methodName, object parameter = null, SendMessageOptions options = 0) { m_GameObject.BroadcastMessage(methodName, parameter); }
        public void SendMessageUpwards(string methodName, SendMessageOptions options) { SendMessageUpwards(methodName); }
        public void SendMessageUpwards(string methodName, object value = null, SendMessageOptions options = 0) { m_GameObject.SendMessageUpwards(methodName, value); }
    }
}
